format: 1
description: Patterned gold
credit: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: 721ecfdea34def02
    ks: -10
    style-size: 512
    values: |
      H4TEP26QvD5S1lA/N1VIP2q/AD/gxCc/9LRPP4JKoL6OD64+EMudP2omrz+aJ4A/tBMAP2gO/L1Q
      SoA+gBjyvQECez/tMqw/Y095P8z93D8bm2s/IIC0PeCx+70iA7o/qXThPxI4gD/8OsA+CBx8P5DP
      lz6E3e0+7IYdP2K2xD88wVI/GKJAP0+1cT+ErBk/QHXcPPvAFD/gu7g9zJV+P797gD8FsBE/kK2o
      vRCX7j7PtZw/aNvZPrlfjz8OZWw/KgzYPswTBz/HEy4/GhgQPxkGhj/cVNE/AZuBP5C/cj+toZg/
      Alb/PmoH9j6g+GM/LewTPyLgRD9/wSI/zw4QP7dvfz8fFls/jBVGP8OA2z9AnM+8KZt2P55TPD95
      X3k/DXBzP3xNfD7w2qc+fLA4Pwap+D5+Apo/bUMbPxtEZj+F4JA/oMZrP0SxLj8eHtE+9mQXQFJc
      fj+KE/E+u9ATPw5llD4UB6E/ZN8VQNxGND+sleg+yNVWP9OF4z7Qx/O+3Hc7PqqIcT+uOc4+PsAv
      P1yNtj8ehww/bkGWP4AFlz41ozw/4OKKPwbJ+j6gDZ4+vPkWPspDuT6Omwc/fSVcP5VoTz9+0/M+
      8sppP6dloD+syEw+IJXjPZj9Cz8ExSo/f/iKPygJbz9EIu0+yA12vg4UIT+gW9w+dSe/P5pmOD/W
      7Hc/hqioPwlEjT+eoQk/zeQFP1oT5T4Abl87wuoHQBA2Ij6coFE/lE08P+0eKD9Xiiw/oxUXPyh8
      lj4STm0/VecjP8iyBz4k27c/0uWzvvyKlD5CYt4+ECBpP3cjfz80Ths/+cehPwp/qz6g3Mk/pMf8
      Pv7ykj8Qmh493IFFPwvbWT+MCyc/VIf3vuKeNT+/eW4/XocEP3hpsz6FaHM/XPmRP1Dd0z83OuU/
      q0KIP40eQT/KCY4/aIgMPq71Iz8uZc8/Fh+vPyJ5jT8okL6+7igdP1JOJj/r4gRAdAWnP54fdj8I
      obg+pGMzPi4YWD8AF1U/ZnzvP4wTID+V1gY/E+0jPxwMRj8YQic/S4EpP0Z9Pj+QgTY/ytwRP072
      Uz8K7yI/97okP17eAj90G0s/rUSUPyU3oj9J8pg/SqNnP5CiRD8fY38/QMuGP/HCjj+kmnA/Ba1V
      P3jfEj9/VaI/jUJZP2btLD/igmE/d0VPPzZidj/N6Dg/+OQvP457ED8CQE8/3m44P5B3Nj93gCw/
      +i0pP3dXEz/WTis/0oNQP7FoXD+uJuY+OH8zP6hPGj8mZ0k/OJZsP4LjPz98blM/pPxqP6WXfD/O
      LHE/7u7XPpqKQz/sfdQ+nzNCPyC2dj8+K2s/U/hUP8MBXT/+XDg/W0pbPwy9Dz/iC08/I5RuP8D6
      GD+KgQU/WPI8P/+ZbT+C/Rc/mnFUPyMpRT+yoW4/xiPMPoK3Uz/MgpU/RofJPjwpTD+yVxE/Kwak
      PwW3PD+4MUk/0XFcP0mqOj9JdHY/LTZMP3eVPT+OLjI/2ZxMPw5uLD+yR0Q/8IUCP6CsXj+lf30/
      RBtBP5NGhj+hMW8/fV9KP1E8Uj/wzUM/PoBUP98vLj/w5CE/1/l4P8prHj8ubDc/UNQHP6QwWz9c
      WkE/2DI+P9IsQz/6XSk/VjVjP4QWMT8eASs/Hah6P85U3z6QdUE/IYuNP6UHbT8EZHU/ykYbP/6s
      Rz9ae0U/SoVSPyVDMj9yJlA/N46MP9u4Uj9EmzM/MLBpPw7nIj9Y+D4/o0o5P5QmLT+M53M/45yB
      P+4FMT/ZViI/PLZkP5xpbT+GEkw/joQ/P0yAVz+2hYQ/hXmIP7hzdT+cUls/kqpZP0UVQD8A32k/
      l32IP/becT9mpG0/qGggPzpkgT8964g/IhNTP/yVVz+2CjA/IH97PyGViz8ksUY/dwhtPzznSD/x
      l3Q/at1/P3nVcD/GOHs/c/+IP7mFiz88VG4/CzFiPzNOYD/6H0o/8lJMP3KKXT8M6nU/nUVuP5O2
      bT/OaIc/mnBmP4TUij80eGM/X7xDP/KmOj9804A/utM+P/2mRj9uiYU/ZqdDP0ZEXj/6qTo/VJmh
      P/amYj/e824/vBKNP9SPgj9eWj8/R4qbP1drbD94em8/QJFhP+XQlD8BRHw/H25sP3g0Wz/Yt0g/
      ErItPxrEeD/JaHw/Eqo2P/pXST8r5EU/VJmCP5b9Tz/ZU3o/0991P+z/gT/zeG0/tk1/PwyYXT+d
      j3c/7Fw2P0AaXj+h9nE/WkuBP/OCVT8PIi0/y3JnP7ixZD+Y5X0/QMGOP7hTcT9A0k8/WMZFPwi5
      Zj/HomQ/eK1kP5fohT9UMmw/if13PwlwbD/NXno/RV5LP3k2dT8XDj8/FMR5P6sZhj+oYFw/uHVr
      P9xyiD+DqH8/6BR5P1LbYD/WeEA/nZ9FPzg9eT+Z2XI/wetXP8biBD8zXH4/WqFhP3ahYz+pg2w/
      +maFP5ZnRD/3baY/g5xZP8I1Tj+wgIM/dHBbPx07jT+3hGI/6lVmPwKXVz89l3o/P2xsP0zpfz8h
      gnc/sQZXP5xEaT/a4WI/XoVlP+OuWj+6DIY/pSWFP/z0hj96K1s/SiVjP8LqTT8s6EU/Og86P1KW
      gz81D2Y/ZwyHPzgzWT//iFo/qbFlP9ijhD80u2Q/uyyBP2o9Vj/wSGg/v4hoPwvRTT9p0l8/5kdS
      P9ZpNj/o3WY/heRxP6YwPj/VIn0/OvVOP478Tj8w61s/YPOEP+TOcj+o1oI/T7OCPyt2UD8Felc/
      yDuCP1CUQj/a+FY/IgZ/P48NRz+smoQ/o8BrP7OoXD+aXGE/tUekP+UHgj8mY4c/Nll2PzajXz/u
      Plc//yZHP995kT/1I2s/cm1gP6BNYj8RY4g/pVxaP8pBWz+8Plk/g899P5nihD/gtm0/L+51Pz6a
      lT+DFHg/HmBEP9sScz8iVmY/f+ZlPzUFkz/kZS8/yAlQP887TT8mvH4/bexoPxO6Tz9SxWU/xmpO
      P5eciT91B4U/7ClGPxhzcj/C3io/kDVWP8rUVj/QQV0/Rb5zP6F3Wz+ZYE0/5NtoP+p/qj9Y41Y/
      aICMPxLKUT9h7FY/YXt2PxnuYj8gIlU/cHdDP3Bjwz+soGQ/BLl0P7Abcj+jWJI/prMjP5J7mz+L
      E4E/gOVvPy4WMz/ba0s/fnuCP6F0nD88RI4/K1GEPwZ6pT+aVIk/zmVfP0wiuT965Y8/IAGFPz6Q
      Qj91l2I/1o9xPwqPjT8kaIE/Mk2WP5esfT/8NrA/vP20P73JmT+ZHas/2PKsP41saD86dvA/2C+G
      P887iz/OsIU/AAiHP5Nulz9awJw/tFGfPw/9rz8G07U/ELrbP3Q0Xz8s2Xc/QdSMP9YCmD+QVo0/
      iQiaP/ZOCUBnTjU/t/64P0r7Nj/1RZ0/BJ9EP0OjtT/Kk4U/INteP0e2iT/hd5Y/PodXP6Ltjj8o
      Y54/r4SWP+7Saj+zO0k/eRpwP2QpMD91Fo4/H192P3q5Lj9X8Hc/AOw5PzaRgT8YMYQ/wmmIPxta
      fj995YU/g0+GP1XrXT/Wl1I/sj+0P6xmaz+2MFg/uM93P94DjD/sl5c/wjpQPyUFjj/8R/I/alvF
      P040WT8oIzI/YL5ZP80MgD/am2g/B2CZP5TMhz/FrkI/5H48P4tMTT9YQ3k/jBKJP6R5hD+xyJY/
      Zi6bP9kkWj/5lDc/s0V1P+7WmD/SR74/jkt9P4tjez/1v5A/0UWEP8BmlT/ASEw/eKPxPs9diD+U
      smo/BjRCPxUBjz+HvIE/CUyIP+B2Sz/eh5w/ZmGRP1v2bT9kx58/E+GHPxY0kz8Mfpc/wvukP5lW
      Zz+9BIY/yYZfPzGdmj86Ppo/w0aWP/jWeT84RE4/w61YP+cqhT+DdGY/cDitP8DjB0DG4U4/qANa
      PwHsTj+9mGQ/syVPPyMuhT+iRoE/BJG1P4Bm3D+pwo0/my1LP+XSeD9mk48/O2lcP1L0gz85qX4/
      ajVgP6mTgT+FoE8/M+t6Pwr7ij9O7FU/Et1yP32BjD/kI0M/GbCTP3ytWD8N4aI/uZOHP9fXqD+E
      OFg/cnaKP2mujD9pPLY/cjx0Pw9Vgj+vxkM/2jhbP6gdcj8mGYk/3EVtP2NknT9+q1E/Uh4bP87Q
      wT8oqo8/ELPNPyT0TD7nIXk/TEBQP88bcT/QUFA+AjsvP+UEgz8qX6w+Y74kPxDiij/sc4E+fOiU
      Pi48hz4kN9k+JGtbPxzSMj/y/7o/m2xBP1DpQT+AFJc9EKnuPaZIKz+M7i8/7Z9rPxJBvD44z689
      Tqh3Pzi6KD+DSaQ/lLyfP41qzT8YZKQ/QhS4P52wIT8+FoU/ykTKPg3boT9mKRVAGO7wP0tVeD8q
      wDo/hJugP9rutz/Wggc/ESowP0bLbz+8OMs/IhPNP7VRqz9zBv8/xPvFP+je2z9OPZo/tyVnP48u
      zj/4yTI/eS0bQBxJqD8ugJk/oms7P9XXtb3bYPK9n3s/vXoPvLxmAEK+u5M3vjyK072eVkG+mh6Y
      vBMK2L2eds690cGevdYvpT41fiO+jwtyvrwv+L2Moxu+CZKAvugWmT3CdSy+qo5CPfWvvz1M2OW9
      NVSVPTJPubs5CDi+w4VhvoZLvL2jRYG9t//lvWXzgr50uzy+0STRu/sqOj1451u+R2RBvfRm7715
      k4m8/TbSOmh1Jr4DoT++BNP9vYheNL29z4a+eIJ3vkS8a75DlQq+DB+pveG6Cb66qgC+bF/wvbQ2
      GT4cu5c9khlFvk4/5zz7MWY9vu0GPPce7L0FLLC+QtefvSumF744zGA9LSs5vhdyOr4XG/Y9Had/
      vpI+270q/FC7uFupvQfporyX9/E8LqmIvaOqTL6EUNm9qASSvsjwMr3ZX5g7ZGAUvVpMcbz/wyO+
      VhqVvfgfTr6zsSi91CBWO31Hp70cW1S+IC+evfboGL19yiQ8FF5Ovh11gL3hJqu9stqrvSsheL7L
      6iK+O2OjvXi1JL6R5A++YELrvftyxr2rGj29l1xwPVspjj2cySS+YdOLvWvLDz5XLw6+cp3yvK4W
      zDyaPQW9+3EHvtc1ij2693e9AGAhObf2Mr53uRu9u8kJPQ2nH707N629H/KbPfxStz2qsUQ+RxrA
      vTeiubw26TK+oAqLvbqecb2ksQw7iu9RvgDEk73KFz++DUZsvn7oEL5825S+E4fYvU5rw7yLpK29
      czyavqoGHb0WUDw9Z3d2vQ+DCr7lMEO+3voDvdA46L1MFx++od8Kvgk8+73MogW+B6L7vb1frbzv
      +A++TTMPvdEdZr4B23O8yIPnvAQuEb55HRO+t/d6vnJVB76RA0+8S7RjvofYOr4SFnC+vy6Cuu9L
      rL0bn0S+E4uFvR9lLT2eAxo9Ftp7vbJj9L04hta9n+UxvQXnrb2YZMU8+X4wvhGn6r2wX7S9sZ8U
      vuNIsb0qfuO8MZD5vTvalr7Hsxa+uvJRvQi6071zB8u9H3MIvi0IXTz/KGS6K6xMvqe7sL0CAmK+
      s9hCvuMm57woJWu9TBxmvoCIazykwnm+4RMovjwD1b3VGvG7rs3qvZDvjb2EIBq+0cdMvumQAr6G
      zKy9y4Zwvf3u2r2MTAa+dDKSvYa3tLu2mI69yKnIva1eEL6efJU84dyGvLWCeb10H229GtuOvZd5
      U77BkOy9vEDovar0o71icAy+5g7Gvc+Wl72jMk69fs0Bvk4jC74TJzG9Oo+YvroaAL4hy0e9s9bZ
      vaWDZr06EAq+jwOQvLGBSjxNg5e9I93uPKVbib7/ygu+CgYGvgwh8r0kNee9kc9mvtjIpbwAmyK+
      7+JHvtPbwTwIDiK+qiSMvXGyP74flju9UCmUvVlhR72QEGm+8Fy6vBw1RL1sKva8IGEXPVOgrz1K
      gzm+K4K+PaNJoT1UpMq8XAhrvVbt670QoJA9AugRvtjMzL3IGeC99dtRvn39mzwT46Q841oWPJOZ
      kbz6Wda7xp2nvfRJ2ryQC/m9Vo2oPD+vKzwgtTa9X80dvuakfD0COZS9nFvdvaxnOL7sSJY8RmfC
      vHd8cb2Hq2k9uYe3vKDNo73gXBC9xeQkvntZ673iMMW9VahuvX8VuL3lyvS93BsAvvi8ir333yK+
      +liBPGxgFLueWbG8qHPmvCYGgr1wyYm9Y/y6veaTpLw4H4K9awT8Pa0hPD0gNq29oDM3PT/NIr6R
      SD6+8tkiPdJ/kL0VawS+2WBdPfB/yb2ejE29jloOvn+6Vrp70xw9IV9qPcXh7bxLe+a9BmP+vR8L
      Cb7PcW49NrSFPVW9Ar5XPnq9xYf6Pc92N72tPr28sfK6vTranj3U/hg9KeYhvUWobr2XOjm8E8ju
      vEz7FL1W07y8Hb//PINB5bwRdwi9MH4DvTDx7L02ja29mx0xPeH3Q71/weq9iYhYvciLrr1UxII9
      yEWfPfMG/b0co/I8evuIvWp3nb1rAJk68PKBvY6Ar72u9Xg80GfSvTJrAz3zLZg8AZudvcdQKj0B
      QAC+ubLePDe/WDyWWYe9SFgcvZPXb77Fie+9o/AFPmkAUL6DZZ+7hlIRPbZLNb70/0U9eDoKPnB7
      g7x3XvO9CJIPvgH9172kprE8Ttv9vQi14D1PFya+2iRivhDlib4EOm897FMnvX2tA77nc1C9XRiZ
      vEuHvL5hrrC9XJptvm6h7T30Poy+z/JoviCdSr5RRHu9TcekvprFn70tGrU8YnnWvubjcb6l81E8
      edpivIbcjrzA6xM7+WgsviH/CD2njaa+GPnvvfYRXr3I+X499OEjvvnD173ka3G+FCgSPIzAmL5b
      8oW8qhGDvq9eBL4/3xS+eYT/PBByuL7bMxm+J2ccPlYRjL7ynhG+8lhcvqk2rr1LUp+9+O70vMq9
      iT0LRPa9XGgWvQM+sj1OAWK+ssMWvq4YOD0Cuua+a45lvQTOJ73ShAm+AFXlvT5RHr6DsH++3FbI
      vvp03TyBnly+79zJvhS2s77xQT69DKxdvmVLfL6XwXe9xySAPV0fjL3LvnK9AlawvfUJgb4cF+i9
      W8iWvnfaor60qQm+rDDevcTaBL7Vgwm+v4SIPhgmF77wyne+Iy9lvv+MpL1272y9CbnsO/kleT1k
      RZS+Nghivg10VLz/1148XR8pvLs2/jynCu+9UXyjvXTXNL4dFJG9QtaPvml+dr7KYKg9nHiKPTR6
      G74ye/a8kLqSvbB3c77hUi8+Kvl2PMP1yTzur6s8pSCWPsz6Bj60LIM9nQVhPLC7U76HPEW9hnrx
      vAxKsb2c7ZY+jkMqPhOLtz34cYA+oVxvvkN5s7u6ez+9HT2uPZGGwL2oua4+5DhHvjQFB75Ac4E+
      GshqPi5LVT0oBzU9LFvvPDoO+D3SkJy7HWFCPQ5BRj6mdti90rS9PC0TPz714I89ohivvRGZu72x
      d1I+3ukUvR6I97zRTFc+tHGNvjRWuD3eeqq919qPvlQJ7T0DTI4+1rD4PRCMiTxcORI+YgJyPhOY
      uD3gb+89zDR0Pnh/AT5WJTA9s2VzvUgyFLvUnYg9WAOYvn9dGb4Gjyo+7KtzPd6bx71DeKi9IhKb
      viGjPr6Opjo+cN8UPvWkVL56gUa+RUZVPtzzUb+dDwa/2IXBvZ+zSb54QcO+JRILPRkOzj5nhZS8
      a0GhPWStQj2cQeM77psUv2Npzr6e5rq9bLe1vOEGFj+t0WU9vrSdPbXUkT6JZSi/73LAvdjmi74O
      xf6+CUGHv/aJUr7WSpY+GwbuuzG6z71IIkC/cQ5QPjzt9L7d7rE+lgdVvjiuKz4nffO+SuuWvLMx
      Q75qZzW/oh7pPQhmCb+/rNM9OQa2voPLZb4Bg267k/MBvg0IRj4sTUi/XwOSvl1Trb52/JG+bJcf
      v9hupz795J08m7iYvAhXI7/0Eh8+Qxq6PWSX1DxDGro9Bc3VPZsKYz1kl9Q8nApjPZgmAD5JMyQ/
      uNLiPsmWMD4=
