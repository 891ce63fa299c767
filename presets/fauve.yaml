format: 1
description: Loose patches of violet, pink and green
credit: Henri Matisse, Woman with a Hat (1905)
model: csb-slim-1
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
    fingerprint: cb5cb295616c174b
    picture: c6aa201a325f9d48
    ks: -10
    style-size: 512
    values: |
      JgayP9RRyT5yLj8/XC85P+gOqz4hP0Q/HgoQP6hPmr1MdtE+YVaWP4OrDECcQJQ/iCcaP3Yzgr4m
      6a0+eKtAvq+Acz8gfrU/5giqPzpIzT83L1g/QLEQP8iOiL5u8kw/SkMDQLZAdz/0Ec4+VmxbP2jF
      1D5vLSY/U8OZP9hCgj+upjY/BiFaP7JuqT428lY/Bi61Pi2BUD/oXvU9mHmPPxT7bT/e8BY/CKdL
      vhmiTT9GYkg/lg4eP0G+fz/eT/k+MrdDP6cAFj8yck4/nPBmP/iUhD810Is/ysLlPy4JTD9fIWM/
      EI2MvSxo2z6fFGc/HMvyPjC8VD9wxi8/nUoRP9Okrj+o8lI/yulqP0Ge0T/ASos+dZ+OPwaxED9K
      mBY/EmZ8P1rdzj42BSU/DiJKP3/tLz8pfWo/9O8IPxg7az9p5GA/+2QZP2aEUz9I4N+9gG0hQKHD
      gj8aMAw/BELePjQNXT4PLw1AlzAMQNOcRj84zdU+tmdtP5+3Iz9nswy/dOtEPh3dXz8wcWw+hCth
      P5hb0T+8xl0+KT5EPziGiD9ce2w/LE9/P9bS3j6M6XI+aKxpPubDAD/dJVk/+MNoP6UkfD+YZVA/
      rs8hPyjXhD8iCac+QJ7ePNjldj+qdSk/hwV5PxyEbz/g63M+NJ9fvmfoFT+vswk/Qd6LP4gALD+k
      wms/Pa6nP/uTkT+Hn/4+TCUsP2yh7D6QdJ49paqgPx6jkz7KIaU/9O8/PvDQTD88wS0/brscP/zQ
      sz4Z2F0/FYoHP1hOwD2K6LE/98TCvxL+Bj8lPW0/4etyP5Iqhz950QE/qmtvP77tpD7ePc0/vz8/
      P3AXkz84jLI9Ek8sP/2Bcj+HooA/ULBmv56LVD/CKj8/rtUAP9QOJz8OvV4/XkqnP1QWyz+LCMs/
      kP+aP3NtKT9Cr1g/gKZ5Pb70WT80MKQ/pLh2PxWwLT9EhQU+vQs/P4LwaD/oDgNAXDAJQPbXSj9y
      yuY+8jrgPge7lz8OilM/5jGeP2C37D5VYi0/BgXCPuJtJj/ooiM/uGUXP/kjXj/+JEQ/9ubqPqbq
      ND/GCiE/ItscP5ZBED/MFEY/M+cdPxUehz8v1YY/eDsmP7I3QT+lOCg/Nr01P85vjj+qzhA/RrAM
      P3/pIz9x4Qk/2Ps8P5N0Kz8wIEQ/zyAQPyHOKz+k7gg/y3sUP9jJ/z4OrzA/RkA3P035Jj9m+L8+
      9TkjP0jo5D4+UTY//tv8PsxUVT91XxQ/xuciP7vLSD88jhw/zgg7PxzqHT9vhUQ/K29OP34wOD+J
      g3E/6cIOP8KHBT+Q5+M96C4fP450Mz+Q2jA/9M4eP4+ggT8epAk/8icgPwbNHj/Oqj4/BFA6P7Dj
      Aj/wHhw/ajMnP7onFj/2+Cc/Zp0YPz+hBD/QxDU/AGnLPkwOGj+jSFE/KqDAPizsIz86kCA/Lmo4
      P0AjHz+yvzQ/VFMMP1tSGj/sSj0/KSMiP55sKT8AFBg/ZM4LP06cIT8A7UM/vsb3Po38MD+iBkA/
      mn0PPxDsXj/iriM/3pI2P+8dLz+UYic/SkIZP3Q+6j7c2fw+dG8xPzBGJT8CiiQ/6j0AP1tnOz9R
      7iI/yiQkPyJ+Gz9cthg/Lk4xPzaF5T7AOyU/mvs0P4Q0ID+8vCU/JjgbP+YTUj8EHSw/LPIDPwxM
      3T4oViA/FlQJP2eCIj88oSs/GPokP5xMOz+ZNiY/EvlZP53PDD/+i8E+Om09P/Z8DD8rfnI/d1yE
      PzpyBz/mZQg/WddTP1d9VD+RnEw/4ngqPwlmSj/uoFo/qwyOPz/Ghj9EdUI/Q0xTPx5oWD/9U2g/
      OWCWP0dqTD/9EUo/D0kKP+z/RD8Jvkc/g6wvPxPNFD/MTEA/1mNDP0E/cj9Nph4/PcViP0xHYj8f
      BlQ/RKxMP5SwPz81j1U/wkGAPxkYVz8LzzU/sxVIP4uwOD9WJCA/y/YlP6YVOT/MPk0/YoVtPyVm
      Xj+6/m4/McBOP9L1Vz9jmUQ/rHYuP5wVID9eHlM/sqIgP7p5Hz8xKF8/Vdc3P4yrXD8QEBo/Abl1
      P2HWRT837kY/zG5vP4SXZj92vRU/ZPCLP2DrRD9LF2k/UPZHP2b1jj/oIRQ/ruxVP1AaIT8kE0Q/
      8LIVP6GsLD8WQEo/WvQDP8NKGj+w/kQ/4bC3P9xBLz/0D1Y/eFFUPxyVaT/zFSo/hHtvP572Zj/E
      0IA/irI0P0JKSj9n+HY//fhUP9x1LD9WuQk/R8RVP3E/Gj/cGG8/FA9xP0M+dj8Odz4/RpRJPwyV
      Iz8wrT4/6g04PzAqYj9kdGs/dO9PP4M9bD+yBFo/nmZOP7eIZT+ztCg/jIdMP0KRRj/ZzTg/W51E
      P48xgT9IKlk/IqteP4kPWT9Agg8/iisyPwtIXz/OTSo/l3glP7iZGD/Eu2k/gtgsP7PlWj81Mko/
      zCcWP3oyJD8+Lok/XhosP0ENLz8ehXs/9s91P1kobz9O7Eo//aVeP9EIRz8+cn8/GApIPzCFVT9R
      YEI/trZOPyoIRj+CFzQ/HEFWP224Az+0Z4Q/qwU1P6MshD9UvSw/wnVJP0oFHD+2TC8/wxQkP5Vz
      eT8uxEw/WWRyP1h0Mj9ke1s/Ed0pPywhcT/btEw/sHBRP591GD9yTU8/UEVsPzB0Jj/SjUM/HaJJ
      P8acBj/yzU4/upMcPzPaPz/i82o/AeweP/ybHj8gKFk/QwmAP047Nz9wVx4/rqNtP7awQT+QTig/
      ye5yPzBgHj+Gyjo/YEdCP4LFbD8FSE0/F909P1WDKT+hmmI/LWumP8WOjD8konM/JclAPwchUj+U
      2Us/nGAyP7OMcj+wqfM+7J9HP/CoXz/ab1g/TEMuP5R8XD+VpCw/CcFvP1OdOT/BnVE/ThI1P/O3
      iD/UOYE/FPtAP9TNTz+51Eo/niY2P6o0gD/8qBk/2NU2P358NT8UfE4/cOAtP6KVMT/i6zo/bLw7
      P1m3PT+y6Do/lgEpPxQgLD8+2g4/EA4fP5jNOz9QFIA/y7dCP2NUST/7XTs/PdwpP3MWgz8WHzo/
      bjaEP0alSz9Sk0M/XAp8P+TgVD90rjI/xHooPyk6dT9QMS0/s3RTP232dz9EGmU/94CeP+R/Yz9I
      oB8/1IG1Pz5lIT90duA+Mo9KP1WVLz+xMEs/yqA4P84HAUBNGV4/WtkyP/2lYj+K6RM/zhMmPwas
      bj/i+Hk/zCAvP+RUlT935XY/+eVPP14Eoz61Qk0/xWSLP+tjnD98Q6M/teyKPzRk3z4Rg68/7/I1
      P1RmLz9evxw/YOp2P9x2Kj8+uVI/RuRAP8gHDT9Ma20/yUZhP5Kdkj4sq5M/GH8HP4soiz9AFBY/
      7nQ6P3xtgj9wr80+oqOAP3qS8z6AFz0/Yn0/Pxzrej8nsVY/Ail5P3RseD80Ol4/vuctPwYoRT+/
      Joo/ltl7P57wXT/f42I//i5xPyyJID85t2A/UKZoP1bG+j4Urhc/hkNJP9q8dj9kBGg/ln95PzsF
      Xj8WLY4/+WdRPyY8SD9m2JE/w+tpPzF0oT8RynM/jKdZP6VeWD+Ut5E/oPAvP8sEhj+KJeM/+rKw
      P75GLz/Y5j4/xNwuPwimMD866zI/OnxrP8QRPD9k7TI/TERSP0GvVT9SnDw/attmP0S1bT9DFY8/
      NrtpPywyZz/BzF8/prQ1P/BiXj/q5aI/zyksPyoQXz/nfVY/EReGP1qlOj8eaEo/oqTQPnBQGD/v
      xFU/eTU3PyDeID+Qy1A/NzB+P+u2MT/jRow/J9KKPwIJXj8LU2o/emqIP8jEXD8k4QM/Q+ypP2/f
      cT973mQ/BmVnP95BPj+8aG4/erOUPz6vUj/a6xA/TTtyP+ntgT/m2Y8/4QmgP7DYgT+Ki0g/0LFd
      P7kVRz8Nkyo/iBIYP5aPeD+8WmU/bmqsP8x1uj8BR00/+61RP4c9Fz+IaF4/qCo1P0ocbj/MEFk/
      2maUP/vjSj8LSIU/MUdCP7m1TT+byoE/wOeCP3bodj8wwBo/CeqTP7oLkj+YPzU/7j1ZP2uXlD9n
      pFY/MQNsPztgOD/vvU4/YPEcPz2XSD8gB4I/vtU0P0hQGT86+n8/qG59P6Pcdj/w6mA/JOnjPjXq
      FD/bJBk/py89P6MICz9XlBU//L3PPjiOuT50Kb0+QPPePlKbtz5Ms88+SIY2PkKKOz8AlvC74GlD
      PiBsBz7ud/w+IndEP9yDmz4XrBg/tL64PnZf3j7Szoo+gNJ7vcY9HD9Ynhw+gj6XP0rLqz4AhUi9
      9EEoP8RArj5NmZI/bfSJP/Ftez+Rx34/toBqP36SWT8K6ZI/BAsgP6Gphj/yZwFAzDHBP+0Ziz8E
      0U8/4IqgP5NBoT8bG1s/+coWP/SRYj+VfuE/NjeQP987kD9XhK8/4gScP242oD90SEc/auY8P9/R
      hj96Tno/DqzpP1YRXT/GkZY/aU+SP/J3272E6Q++VYdjPRAq1z08/Go8NS0MvZ8Eqzwh0hK+9Tuk
      vS+oKT4RSdG7ThmivS9tCT5dTJY8urYfvR0gRL606Ny919Glvbg+Fj7O3na81OLKu1NcFD2H4Ia9
      NZxyPK370j1kVeM9jkxNvnbSir0IsOS95VfFvLXLcrym80Y9SftYvVO0bD42OPW9y0HfPM8SEb1C
      lQ0+h5E9Poy6k72QvUu+QqctveEtlz3lQNa96Jwavjlkhr4qYyU7Ft27vTGfDr3TkDm+xfsNvriC
      XT6gnyk9dutuvgc3kj15MBo8gDr1PYutnr1JoGe+TiqlvVB7970h47o91LIgvrBEw70Nkas83v8m
      vU8EuL3X2iu9fcG6PRjr/j2Yi+C9lzUFvs15jr0yZ1m9fK3hurLpiz4eyzs90Dw4Plz0GLs588G8
      LYTAvYf6Eb7yWMy8sKtvPK4Ws72zRKi+cEUIPmlLbT0JOba7aNlkvkZL8Dyrorc853O2vcFc/72O
      UyG+6g6GvSqM+b3NhF++/BsgvYNZnb0tBBC9Waq1PcgXDT5lV6c9JK6JvkEoRz1O3+q9tyNyPZsc
      8j3LrvM8qFymvXc97bzzMWq+JDHWPVN0pr4Yvj4+5acSPQw+VL5O/g+9BlKWPcZ3ST7VK749hny9
      PfLRBz6iBK+96/CyvRB0db1Eung9iyxZvlhQPb537xA+e6AYvUcekbwRFMO8BVeKvqrxYL6xTYi8
      rVd4vpkg/L1RuUC9IRXAvQ99nD0a2sy93vpRvfSYY74fKTW9lK6tPJMpVTzvpxi+NcJ9vmLWjL00
      Q0C++Mo9vpEyDr53ASG8SapKvtkl173Lm+O9IR9juw6DU757JR6+vRo6vipLyb2OeWe+LhCLvXda
      iL1sHm6+7s4YvoyU/ryHKwG+3PYQvuwq7L3cE2q9ituFPVlmmD3qhGO93RgYvjry9zs5YA6+5rpQ
      vofnvL1RQmc9VgpIviUkhb54aAk9HbdZvQWOuj1if9S8ObLNvRUzMz2OVD29zHvPvTtMiL72HPm8
      FRpCvor8pzwdv9y9y8sMPBUzGb5Kl5W+78aFvTTj/724yg08YqOZvdANV77lyoG+ltP3vbLThr1M
      6SO+b15ZvI85AT0nS8C9FVEDvQmLJb1ftAm+AB41voj/KL7uYOu97ygpvVpxJbzbu/y9SfOtOzO+
      5r0Vj9O9bEI1Pee5S76ESDa+9ve4vUx3Jb4p8KI8OhoZvpS24L1vYyq+jl96vhC8x71e4ae6Lyzn
      PGKAxb2ahnu+TgvxvR8nk73OROq9biT/vcFUYr7dzDO+yRYWvZJDuL29VzW++elWvr3vYz0RrbK9
      N8GGvRKGAzwzqd69gFxDPdp4Jr0b7+69MmM6vtD2Kj2Sd9o9VGqDve0NEr6gk6e7/druvHKDaD0m
      P6O+3OMevjkZQr1nEro8i/KovbgIzjuepJ88qz4vvnDP0bwr2xa+rd8wvqyvcjx0+Su7+ncivemC
      Ob1A9da9AYEEvqPKxLy3pni+bFPCPdaA7TwnOR++BkJYviiFOTyTOoa9rERavS34Sb4RLxq9nSiU
      PMn7Xr6Ca9m8vs/cvDkSN75qp4y9aT5bvkjrQrybbzS+8V3avbofyL0OZg6+TenEvXmlGb5AShi+
      QsG8PG4Xrjy6HSq9v4ITvTRD3L1O84O9nYWouxbx6L0mzfa8TKbqu/3NTbxuiCe9Z5RCvk35Fb5N
      0Uy+kWy2vOFu+r1VdKS9WWoxu9bFkL44KBI8LKocvccFPTsJ4oW9AEnYvbSVcL3W/ua9ER+4vXLx
      I75xsCi9I4ccPXKuH76B7oy9JgPpvMSMkL2ZMry9dqfVvSMwtT2BzyS9PxCVvYZoVr66H/O9dhP0
      OxkBxrytZaE9GOwWvQdvw71Otza+a3Qgvg8carwbORu+F3v7PUCxZL7dkmC+1XJdvt7XFb1UnXA9
      ygqOPJdcG767fMS7a92QvXFxWr6K+Qu9pTWjvUtAnr16n+28WEFQvlH0Ar7MWDm+tHR5vXtW6Tyi
      CeK9zCOPPGxSDz0TJsI92OGsvGrxRr1g0u29czrIPRsJqr0QXww+KNbDvUIBR7scYN09K52hPtd+
      Fj7P5ZE9Sv+lPZdh1z2pz448kSHpvrxreb2T9UW+77vzvbcuAL5snHC+WAOuPRLcNTwhGDc9INJL
      vRqMOL79YiC++A/pvbJEZj5dyZK+TWf8vRggSr5JAFW9j6gOvqmmPD5zEl0+v8b1vaRkFr2ll8e8
      ydtPvrgkqrwxkBY+RuoUvjkuoT5izxy+YjFNvYreqD08zQM9rtCFPSdUrj36aRW+hGkDPjK5Cr45
      qBa+mD4HvsGdAL2+UEC98UY7PYiGS73qsZe9CWQ7PmG/2TwWLws9oHNlvqcy8L3U3Wq+Q9NevhWK
      qz0qxDm87w+JPd7miD4mkSG+H/bVvUqtOr2j8kC/9vIAvnu9Oj4R4FS+NUICvZBFeL2Sb0c9BukW
      v4QLUb6q5sC9BwVsvkk9k76da8I9TRW1vTOBlb4l6Wy9gnQWvfIPxb2PCAS85T7IvexlZr5X1bQ9
      /PeHvoORh76aR3m+HlkxvrTyuL5YgVC+ZASCvZZwZr11L6q+upkfvgrN8DwWEQu+Cj1qPg26ob1y
      IlG9HMZVvqrCGb4P5jG+6CHkPBBGlb1dJkG+Yak1vrl1Ir5Kl2i+YzZSvqjQHL5Txzm+P+0kvgfy
      CL7WRiu+OzssvuQEI755xMM9eO3WvY8KrD1lzSs+MMatPOXrpDuGUbY9/ZuqvU9Ipr1CM8K8e85D
      PQlkWr7H8F8+0uwVPqVEPD4QcaA+Rk7PvWywZT5/vZm9lXhKPjjsCD5KBPA+6DNHvunYRT3Uems+
      DSOAPuKuv72uiOC9L2SKvPo33j2di1K9mXU6PWMdhT6SV8K+qrSPu75e7j2tOlG9e08+voE4xbvN
      jy+9Iu6avRrBTr5cGtc+spmPvggkBj4z1LC9URfxvrW3KD4syYQ+W9Z0PbbFSTvAQV49ZAFGPpD2
      yjxx5h0+bPOPvuLVwT2+Qxa+unyoPr2R4D2Z/78+E9KHvudoR7wa/h099M+ZPqoi9jzuw5u9D8B7
      vaXlFL1veFo+O0I8PoiHgL4Y2YG93DrkPbhZ0b4eydC+9rnVvREitL28zTW+B0qePQ8cpz7j32e+
      MIhxvntc2T7iDAs+NfLcvrc1Br5Hp++9o4vYPbHUAT/m3sQ9cuDEvatIEj+mVAC9PvMyPXB1hr62
      Fxe/CTFkv1R/JD0AQ9C8KxvrvbqAzb7sARO/8NKDPn1Vqz0Jb7M8bqJXvr0M075eGqG+LSNAvcN3
      GLzFX0K+u4xsve2xm7xCvrM+MThIv+kNX75cGQA+X9bwvtxGiD5I4S++EiaxvjXctL5N23++NxSA
      v36gYj4W9vK9iwtKPql7y77G9m0+5szzPeVejz3mzPM9BpdAPjr58j3jXo89OPnyPVOeWD7iOgc/
      QZj+PvtUBz8=
