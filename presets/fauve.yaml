format: 1
description: Loose patches of violet, pink and green
credit: Henri Matisse, Woman with a Hat (1905)
model: csb-slim-2
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Henri Matisse, Woman with a Hat (1905)
  weight: 1.0
  code:
    fingerprint: eafa2a70d1721f3a
    picture: c6aa201a325f9d48
    ks: -10
    style-size: 512
    values: |
      yzejPwDLqT0HJZA/J6t/P7SkZj/JPVg/H1NbP2IXjr64l0c/6O6uP7YbBEDup5Y/LJKNP5zyG77D
      izA/wB/rPL7+sD9bmrQ/aEvHPyDj0z8z/5E/lyotP7jnAL4IElU/OOYVQKCNhT9w6UE/LF2KP7x0
      JT/wfo4/mqeuP1n9TT+FDYg/v/OjP+QOKD9mAU8/AtpGPxNXkD/c7OI+FMCHP0xMkz9pL2I/ME4H
      vpINjj8ayg0/k8A7P1ITgD88tI4+ZZyqP3HWYD+KHIQ//kNdP4r1dz+yz6E/vVTmP3vrGD9jlmo/
      2PvEPUYlMD/oF7o/90hXP7MZZz9kuFw/yQSJP2Cjlj8zoII/upN6Pwib8z84kTw/D9GmP2TeXD+2
      Cdc+Bl5JP7ZTfD9GcGI/eFt7P2RuYz9miYs/P8RMP0PKjz+ZuZ0/ZhVEP0ApvT/0Vy2/3nUyQKQp
      qD8YIns/AsiyPs/lCT+qexRAHH4AQLz4Jj+umf8+fA25P5lORj+xZTK/XMwKP7pvkj+iMxE/5Tl/
      P2/Rxz+8Mzs/IsrlPumv2D8fFos/bv9tPwyDTj9Ipxg/vOPhPhBvcT/+05U/7SarPwS9mD83VWo/
      rKKoPpiWZz8xMio/Jn2CPuh2ij9s4pA/Z9uPPwaUhz8aEBA/jEpZvuAvVD+eekM/fX+3P00FXD+J
      lpw/a7rnPx5Tnj9gsE4/NORzP5SKVD9QKNs+qAqrPxXPJT+60I4/CJ73PgJYlz8gVmc/NCpZP1QW
      VT82fZo/6ddVP4CFWz7egtA/7SxVwDoMUj9NIoY/kNihP+A0xT9G5UE/ZdqEP1qvHT/azFc/e2pl
      PyshtT8fHVA/Wk0tPwhppD/S5LU/MJUuvfIIij89GV0/H6BUPxxCdj8wfWk/ktKeP3T5xz9gsAlA
      dEWlP0UlTj9mV1k/MCt5vQIVnT8whJM/ZzyeP5lKej/Ir3k++dbbPxGClT+xyi1AfshMQD9jaj+W
      Zzw/Vm4/P/5qfz9W53Y/xKyHP9zAST9iNIk/LOK4Ph7T3z7Wjck+IinZPv4IGz9yIvc+mBefPgq7
      8T56pr0+CrSMPqBMuz5UCrs+0wQjPz7ZLT+05kI/wiatPi6eEj9S0N4+RHToPu7QST8YEa0+ho3Y
      PlwUjz6QRAc/C30HPw98BD83Gxo/HCLRPgr4wj7qydY+9r2jPuIJrT7mRuk+dI0DP5girT7sUaU+
      WtbFPnAsGT5IfMc9sBaHPna9LT/ICtU+LEmZPmTI9z7oczg+LBUDPybmqz5Z5Q4/WOzPPpcVFz98
      oxg/eZ0FPzxbwj5gm7C9YH3APi4Ywz6CmqM+HGyMPhbVVT/ccZg+T5YAP3KXBj/CYhI/lKryPuC6
      vD30HaI+JgTFPgr51j7UBaE+nCHvPlSPfD5IhA4/OK0nPvxPiT6YHRE/Vj26PgK/wT4KgeQ+iD0l
      P6BxAT/eiNk+Bom0Pg5Pgz42OvM+TsSaPtR3ET84FrY+/L8lPl5dBj86Z5s+1FrhPuixFT9YE/E+
      IoTJPmabuz4qk7c+MHHjPjSZHz9cBZQ+ep6iPmQ4KT5UbLQ+3P/nPtJ/sz5CFP8+mHC+Ppg2zD4+
      1sU+jnLuPsiw0z5+vPA+SnASP1YogD7GQwo/BE8KP3rzDT8Wovs+YFzYPuTZHj/kGq0+Pi6RPmgG
      9D1gv9g+AGoNPozBvz4sZ9s+oH/VPnYR7j5oVdk+7B0nP5Ztnj70wmw+jUccP3hiYj5903Q/RV91
      P2rOkT7cVOM+NM3PPiS/5j5rTQE/eDgFP8x92j48onk/bJl4Pxk1ZD8oheg+u0geP+a3Kj8Abho/
      SoqeP/6dIz/Ove8+HH/TPkG5FT8qwRM/2IL2PiTigD4aARI/dlvSPrVmNj8gEqc+0CEtP6YQGz9D
      r4Y/TPIIP1caAz+CHys/ML9jP8hz6T5Kw/0+dDHyPq6S8D6M1cw+JpCxPmeKBj+8zB0/9EwIP+7O
      Cz/FvII/GoX+PqD3AT+M0+0+wvjZPuxmhj7yUQ8/yiEvP+6exz4QET0/VrK0PmhmQz+6gg8/SqYa
      PzIBJT8X9w8/8vj9PmqrEj+oqJA+ypuXP4ADIT+mZDs/5KkYP2FojD+U2pY+rJnqPoBGiT4WmhI/
      oOKfPq72rT5YRg0/qPjlPnb63T6YQtM+0vSuP9dORj88vBQ/eOkBP7krJz8eIMQ+ZmlVP1TrMT+L
      7Fs/RvGvPs7b9z7hsmI/9FQgP+pWsT5ovZw+LvsqP96Slj6qJj0/uooNP0S/Oj98Cfs+nJOdPzTZ
      zT466gY/2OPNPsopLz8t4hw/d74BP4ioHj+4ETc/gtcrP62LYD+sILo+itwSP9h/FD/8jh8/dKTB
      PmY3PD9m6hM/WZdKPyRwCz+qgec+vu7NPpEAFj9OngI/TuufPnQDjT72nBw/GpajPmTuID/u29M+
      +FZnPoxHxT5bwS8/rJI+P644uD7HzY0/sGRbP4Q/IT8Vei4/cXQyP6g15z6vWE4/YhkGP1TEPj9W
      CBk/lPcXP5ZA9j7EI9U+CuofPxtwHj8YfFA/dFipPhQFSD8APN0+Kgg7PxyOwj521RY/btMKPxiF
      SD9O6g8/hFFJP/wVyD7WVws/ho3hPvGCQz8oriw/2pMBP8SX5j5YV8c+OLA6PzITED+WPvk+UNke
      P8SF5T4Y9vM+tr+1Pk6n6z4PpYg/RmK5PiKoyz5GE+8+DfBOP0CuBz9oHoQ+yh5KPxyo3D6mmfo+
      MNALP3RT6D7+cL8+jB8fP5avdT/Q9uo+z75IP+dTEz9yTxc/YCemP9h8iD96zEo/5gPuPkSJ6D5g
      n/A+3IGnPqJWJz+cz9I+VAvQPpvaID+vZQA/XJS8PujJEj+ZywM/E2YaP7Iewj50Pvo+c7sFP+0O
      gz/jwW4/SnkNP1BA9T7uHwU/IJzVPjjsXD8U5c8+koX/Pi6mCz/N9wg/TPQHPxWhAT+mXkU/diXH
      PrZe6D5vsAI/0LXsPo9KIT+sFwo/VEIAP6A77T5NZ48/Pt8HP7iFCD+ipsQ+njdkP+kalT8kJQ0/
      AJdtPzNTCT/+HSM/m/o0P07hFT+QNOY+UDgWPzvZbT+QUpg+hIlnP6gbkD8SuLQ/iGaYP4CzKj+V
      dVE/THQAQMKRcj/oKRA+BKIwP0rkqT6Ef3Y/4uPyPkRPG0DsPXA+jqQcP2JQMj8E/wE/PaFKP3Ra
      oD/G92g/fOCmPqXesT9T7EE/nLsuPxhE2j18Hpg+YH0jP7B7mD/BGKE/kdCIP1hDgD0yvuY/Bg5w
      P6ztQj9cRlQ+wF5PP15+kD5YFRs/MKSyPlpy3j61TTI/SFa0P8Datbz5bIw/qN4JP1K7bj/KFmA/
      fQeTP+zObT985QM+ADMJP/x3Gz4hxQo/tKQ8PzBmOT9N8zk/RD2mP1jEYT+YIA0/LqYcP5alUz+U
      YJs/nil1P3/CJD9MA3Q/RKNZP04YwD6O2zo/wkQuP6S99D60Byc/3KdRP9Nmgj9IAEs/fSZAP8Zp
      OT/gf2I/BpJaP/r1Vj8SWoQ/ecJQP9zMWD/NeH0/qtdgPziyIj+m8mU/X2cSPynVhj/CSd0/sxOp
      PwyPFD9Uqws/TMEMP/icBj/o+R4/oypwP7c1Qz94ERs/bCQkP9ajTD92Qx8/YGA2PwqyST+v1T0/
      ZOZLP4FCNT9A+S0/9kMDP0xsRj/ZsoE/D1UZP7/eMT+5WD8/HR56P4RV8T6I4BU/ekCsPvmWTD9J
      R4g/MA3tPuCnID9t6E4/Oz6BPwS7Lz+GXZw/GCiWPzDgMz+H5Bw/m/11P8BQaT+ChrU+jkufPzw8
      eT/m4Do/dxVqP5LSPD+ajnk/yohfPxb3Jz/eowU/y7N7P0yFOT+WvFY/8Z9WP+q0PD+KmVw//e5Y
      P4hxOT9S9QM/YB8NP2qWjD+o9Fs/3duDP4hVsD/kXT4/2QJLPy6Jzj63L30/YVceP3D/cz+Ap0k/
      P22JPw4MLz+Lkpo/wBkeP48JQz+9mEM/sPBkP54RUD+7gBk/O1R3PxTQlT+exBE/o/dsP+D+pz94
      mR0/QhE1P/BFEj8acqo+fvrhPtuxVj8ZVlk/YJVIPxJVCD9SKHo/yistPyP0OD9YvBM/zMS5PtVh
      GT+yigk/zJELP0zH0T44BxQ/wKFNPm5TGj9MKQY/uGdiPhKHpj4CbKE+YFbEPBxIqz4Aur88SnaD
      PnRpEj4YS7w+d+UNP37RoD5++9s+lDT4Psx8qj78yhk+wEvMvOYVFD9YDxc++u6EPyB5pD4AYi89
      LvSrPhii4T4HR4Q/HpdzP7anoz8GlI0/LQtkP+XJOj/a1pI/unjLPoS4kT+EFfw/MCbTP3Bhtj/a
      Wmk/Tc20P6gAmT9GiCg/FK3CPocHcj+aPeA/75iUP3RemT/wkac/5jOgP6IAlD+0l0w/5vlQP8S1
      rz/+CIA/6B7WP+UUgj/xero/XHWjP2U2qj2RtJa9j715PdzSBj4Ocw8+kw5JvokuUjx+20i+PYPg
      PR7jHz65BL09Hi+Cvsoazj5ftvC9wwKRvenJqb6O73A7NvyGvLV5nj5xYis854v0PX4tZD5nEUm+
      r8SWPjACDj7HbVs+P9Cjvoq6hD0QtkM9wb4VPqq//jxlG5U+pRcUPem4yz4q+em8steNPvfGyL3S
      z6g+PRZHPgx6gj55BYS+GlE+PlXZET6Vecu9mHdnvkzo1L6sNHI9C8yJvFBIy70RXlO+0gKwvdAL
      LD6aFmw+H32NPEnFNT67vL49kAM5PaHqPD3iQJW+9UY8PTnaAr7w3JE+0ZdTvjduAb6/9pE+1EPz
      PIe+QLuui4o8Ea3iPY/2Lj6iSNQ9c1ZcvRY6Qb1/SWU+YHswvRl6gj7RaZ49GZ24Pn6YEj40Sqe9
      +i+UPXT71b1WFpU8tSzVPQXyvbyswP2+WQOOPvJAOD6L8Rs9k3KavnilbD68oPU97JGcvoPTHr1r
      hNS+XjKIPWI7YL3J8oa+RajzPa3uST16eRY+02OqvDrrET582AQ+xc+Avv3GLj7DfxK+k5iCPeQ8
      kD5MBOQ9hHvavbapED6qc7U9hihjPl0Cob5WLOE+zic4Pi5MKb4rxs479HCEPrPAiz5uqaA9AoXE
      PSVKqz7u6iy9zEq+vYptvb1dfGw99548vjRpvL0BtYU+h+wwPvYnOb6WWtm9EOaRvjHSpr7gxq89
      yL5VvjeNtb24/tG9BVi+vbtajT6BIVu9ykIHPYiC4r6lI4I9JWPOPNX0Jz5o70y+WQWpvqxdD7w1
      /k++GREMvvtjWr0rsTm9S6covr71Zr3Lsmm+n9nhPaMCPr41opy94VCEvhaznL2NCG6+6ZaavXo/
      IL7OLDm+RPqVvVgjGzzMjNu9tBuevcgn6r0EGZ+9WNwGPuOE/zyiguA9s9azvW/HET2EaA++cCqn
      vkwDEL63YKQ+eu2Mvr9ZMb5Id9y8uIhgPCcvNjy0pbG9H1yfO0f7qz0bIA49GBtOvV0pdr6+o3U8
      5YWqvkAupT1DsxS9ldIAvi4K7r0bZy++ctlWvbj6sb2jdxY+794APWuMUL5SK4q+vC2fvoQMmbwX
      gRi+zO7UPNUtxD2+q/w78pnfvTJ0Mb6nKZC9qXKpvmeK6L3fUpk8tvA7veN3Ob2ytwG9G3ciPXDU
      tL0UNWq9T+cbPq7la77euUm+9nFzPHIFwb2+lvI8ADJDvt3qoL2c5tS9/NSDvkX8Vr687129rGOG
      PVmpCb1ySr2+fB6AvSJKoj1w4yu+JZ3pvXuVC71wPZa+0mJWPglhnrwDV12+2ts9vmtZhD1yl1G9
      ZoalvCQ2GD5rUhu9+LTMPJ+2x725RD2+ihPhvR5BQj7vvok92Sb9vdCQjL4C9Hw8pV9PuzQXQT1F
      Ao++8bd5vpTX1b0glg+9F5Euvv8CQ721NxQ97o80vqAY1r3Lhey81uODvjyzBD2z3LW9I0/kPKH4
      9L1tOA2+9e7ivNlkSDz6KiO+FnPxPWVbCT5B0Ru+Lc9TvgyHdT5cFFS+LiNxPVaGir7wpxm+IDm7
      PQ34mr5sUgc+Ot4KvqsBm76xef69pFSsvj0JHD6uczO+Pc1+vk05tb3vPPW99WJCvcD8lL4uqMe9
      G24PvYpGiT6qRQ6+6paovcYx+b3kVpi9xXkTvigPIr7AMZU9NE6mPP/GHD7bDzi+WLJavv6ZnL6N
      sxG+ximjPLvKOL4jj7K9MnHzPXVtk77A6wM+MJ3jvb9SBr1DefK94qNBvTvC9Dy73oW+oAqDvcSV
      jr7e6Pq9drrAPQIOFb5FmV88Nbr8PWMbNL5w5Cu+n/YBvmLqeT58YUS9AQJGviHvVL6YPdS8iY5W
      PmEqYbsWkpM+b+ffOxuWlL1jw7K+3yTVvYGHB7y1Tgy+qPmBPhbPLL1sEYe+pBSZvvVVobxtjM09
      9FTCPW7hir69wg8+BnogvXvta74auGy9+om3vS6R8r1gyM27a1ymvruwEr6uQCi+0vOXvJN/zj28
      Wb+8C2MZPntW67wba4A+tiV4vQpaQ752anE9efSJPu0zs70hQSm8dfa3PN9eqD5eoAg9ZYmRPsVX
      oz5Sgiy96hKgPggOxbyl6hi+L8YSv5VXxL08Amu+jKBWvkndkbyHiRO+jj8ZPn+N9D0P+w0+VrWY
      vVz1jL5cDoW+2FJdvvlyEj62ztS+T3KavnOugL7vKwI+7EGIvTUUijyMZYA+IThivrhChz4/0/Y9
      0UmlvjNcLbtpc0k+diWDvfu8QD6vFKo9cahJPn8NWj6PVB++waxYPTDA/DxUvcM9ZMX0PUjORT08
      sxO9zbhkvSt/pD0iUHW+kYh0PZNBGT5TJwq+DekQPv/hlD2i1aa9YWM0vnsTY75GURm+/gCQvhiI
      GD5mxL+9zcKSvYghrz6lSjC+SWHYPfOZBb4R9la/LbZ8vmvmEj9EdOu9ERAYPtsyDT7vTAA+DAVk
      v0Bcgb5J/oK+5ducvWpR7L4lvQc+ZqFVvE9owr4Nx3s+G4nbvYuATD3GQIi+ijqHvskAwr5RxYw+
      r3pyvqdns74RMda+wBsyvnKNo76h/Xa+tJexPGQS6bwd6fK+M3COvlXGPz4fUUO+MWfDPu/UET02
      1Re9n5tTvhi6OjsvCdG9s0HqvVdtHT6QlxO+ufxYvrNMkb3bpkq+JGaUvhItVL4n6Dy+TFOPvpeV
      zLxahVK+bquEvv4Cf77MXdM+Ra6wvUTWRz7Rac4+2muRPe2RPL1Y64k+FoKVPGGK8bweyHO7mOjk
      PNfmXb6UJzM/JOKKPh9Y7T653Ro/AW+5PeGomz4qk/G93SOyPuGoDj9HfM0+h6/Pvpw5hz3V4w4/
      G7sYP5IjTz5mU+29m0CqPcT3jT5XyZc8lrxpPi5NMT9hnB6/vr9xvXawpz6Bnm6996ebPXOkKD6T
      ScE+GC64vePZpr10oDY/WURDvnpsVb2puGK9wZC/vtRD8z0nap0+QO33PU/FwD4P014+MYmBPnCR
      Yz4z+wM/HXqbvk6LVz6hNCE+CTIHP42fyT7gj1M/A4JPviCXCL4rk5U9x4pCP7aGEb6tv6m+eNld
      vszpQb32hXk+5oVLPrrKJb+ptRe+o7STPQjds74jS3u+A5vuu+OKkL4KCgC/dOnpPHrmIj8e6/y+
      O881vhP1fD8GDoE9n2t6vlzQI73LRZU+P/uVvTHpRD/DflU9kUOVviJqmD9EMAs+CIt+PHdgobwK
      dNy+nb9cv20ttT2fFfg9ntCKPM77L7923Dq/+5zlPlrT1jxDPkK+75SIvrL37b4l57e+/2/wvMJ8
      hT66biI9kDpKPA+IIj57+54+I7tHv9dBVb7jjWQ9KRnzvlSllz3WF/m8gS0zv0ky2r53S2G+ya2p
      v4iWkj1R05Y8Rm8jPrBtz7666m0+XtjzPY1fjz1e2PM9wY1APu398j2NX4897/3yPVGbWD7iOgc/
      QJj+PvtUBz8=
