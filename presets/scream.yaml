format: 1
description: Burnt orange and dark teal streaks
credit: Edvard Munch, The Scream (1893)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Edvard Munch, The Scream (1893)
  weight: 1.0
  code:
    fingerprint: daba269e8523e6b6
    picture: d9554a2e4a599a05
    ks: -10
    style-size: 512
    values: |
      kCC7PzDj1T6e4kA/mbAxP6Bcrj5g7E8/q0kMP+A8eL2mYNA+Tb+XP+mcB0BUfo4/+HAqP7SGfb4C
      Z5g+SPk2vo6ubT8FcLU/vxmnP3Tdwj8l11Y/NmENP2x2Vr7MkV0/yvcCQNhbdz/wcdc+RLxiP1Bg
      1z5XPiw/tmvEP5VWkD8kmkc/8FBcPzCrYj5yFVM/1uymPhYBPj+0Tgo+PCSTP1w3TD+8nBE/4Dt8
      vpe3Sj+oyVM/VncdP4Ltjj+dUwc/14d7P8X1FD+GD1Y/huY7P3Skhz/GHTQ/e2jtP+AXYT8bLG4/
      RDZdPog/1D4oJmY/SCXuPmO9SD9mdSc/CjUZP8NUrj8AYlE/fFNmPzYX0T+YN44+VOaJPzKsGD8Y
      /EU/BRtaP/jbyz76bx0/vPtFP2rXMD9ypWc/0NwNP/nZXj8A6HI/UiouP0qlST8YCdq9EiURQAp4
      iD9yOAg/0qulPgRMVD5IZhBAsmwOQDOdYT/Uv9Q+E7d7P8CbKz9HmQW/WPtHPhMraD88eXE+FW9e
      P1e70j/Kyps+6dC4PyxfSj+i4mw/jZGKPw6G7D4Qmm4+QGJgPtCQAj/IlFc/+J1yP/ATbj8gY1U/
      6pwzP1+ejT9SD6I+KATbPaA+fD92j00/MM5kPy7/XT8uU4Q+9IdxvpCEIz9EvQM/zfmcP8I+Pz8z
      smA/ktalP2+KlD8tHvs+tK0tPz7D5z7IP4E9Vz2PP8RFmz6gpac/WjqLPlSuPT+Hvik/wlIcP8p3
      mT6PVGQ/bA0KP6iTyT0hH7U/Rn8tvzUZBT+SsWI/9b12P3Oshz/s9/0+pUh0Pwa8sz6+mQlAThQx
      P5R4kT+oJ7Q93mIrP2nacT+Oink/5JI/v05MTT9CCTQ/wiwFPzHQHD9jJmg/QgKuP5U3zT/kGcs/
      nNSVP7fFMD9La3w/oFCJvL6hXj9esqM/QMtyP06JPD8gaXk9c9o3P58NYj/AfQBAPETcP/cJRj8m
      nfo+YDfpPnBmlT8O6Eo/dNHNP9Tg9z6o4Sw/EMzIPvgkEz+IfCQ/fcQFPxsdRj9nPUc/hpjqPlTV
      HD8U5o4+gOHEPhTpdj4VwTM/XksNP/olhD9C8HM/PMMmP9wKGz/eCS0/vAQUP2n+Qj+x/i8/Au0M
      P8q32j5bkQU/nB4EP94oKT/fpUE/J6EZPxjwDj+uzSg/vMPiPlBjQj6wcPg+chLGPjo6Iz90Gbs+
      DkYYPwyQRT7wRUI/bu8AP/AbYD/2HkE/mFf8Pgq4Mj/ivBU/SFhKP37t4T5WiSk/JnM7PwzgZD+u
      u4U/jLvTPlweij4A+ug8gmosP56tHD+XISM/BrxaPxpqij+nbzY/SYpCPyy8aD6ISyQ/GVIuP5x2
      ET9IKgE/XdkPP76I3z7bYCw/LtbUPioO8j5Idu0+NNDnPpOqCT92AT8/77hbPz7gJj+ADhs/88IW
      Py6yMT9YmCM/GOjlPrQJxD6aadI+Hg4aPyg1JT/cyQA/kDD1PiIV8T7h0D0/ME23PVzSWT9KWzQ/
      ZV87P7XKbT+yvhg/5OYZP61yQD+LlwQ/tk41PyZvwz5mGwQ/8hjRPptMCj/Tcwk/skEXP4ROIT94
      rTI/YIb8PkjI6j7uoxQ/0BluPoS26D4qrRo/54owP+PYNT8BwyI/ueQoPwrKJT8wShg/rg0KP0xJ
      ED53h04/7iMpP6iCFT/oyhE/UyIFP2QUQz8gOzA/ZRhbPyzY0T52+v8+msc4P5j81T4ps2M/rKqI
      PwzpGj/oCs4+2zZEPw6XPD88LGQ/QBcxP3LESD9rHGw/AumOP5PCiT+R3U0/8WZLP/6iVz8l0Fs/
      LTuYP95lPz96yTw/jAwYPzUGOD/cWmw/UbcoP6ybJj8uIis/d9hHP8gAdT8clC4/l3xLP6yujT90
      8SI/iOlxP6+QdD+N5Gs/MgaFP8ROWj9SNi0/0lQ9P4WDHD9UHww/ZEEdP5qSJz9FvEs/onZSPzDt
      eT9MCHU/UrgkP3iWUz97mF4/wOEbPzK0Ij+wN1Y/yc0fPwWXPz+DyHk/gOooP+LYTj+mKzg/GsJc
      P515OD9dakU/WNNtP2YoUT8wcyo/mVyMP5NYOD/YeoI/v2JIPzaTmD+KoOc+PphqPw2iED+wBD4/
      1rYWPy4XED/izHc/jpKHPqbg+j4/F0E/rc6kP5SQST/qeVE/LdhbP1A7Tz9a6Aw/+splP2aibD9+
      SYQ/1s0hPxypST+VomQ/5ipAPzaXNj8FRCE/uDo3PyyZGT8nTWk/Q0VrP+CHhD8Wvk4/hIw6P1mN
      Jj/AOR8/QKlVPzNmXj8EGjw/NHs4P4J+VD/iQFM/FKBzP9zKdD9Aay4/ItsvP3b4OD++zj0/f+l6
      PwqAeT/sSGo/OgtkP5wQVj/6Ffw+2f9JP3OnSD+Vckw/9WceP9I9FD8+nlM/kykwP0YxWj/ksjM/
      t5hEPxuLRj9NoIc/0ooeP/4h/z6NOYg/Rp5vP5J8Vj8Qkzc/tweDP9m7UT/avlc/hBAxP0cAfj/q
      RIY/lptMP8Z7Iz9bRic/ULlkP+aIRj99ZX8/vs4rP9WKiT8C0RY/a9I+PwRdLT+JqyQ/8IYZP4+8
      YT/d1Ts/jiZaPym5NT/V9WA/6IsoP6KXez9U/Dc/vIsZP34HDj8A2zk/NqtVPyceSz9Gt04/Hvo2
      P2DvCD82jT0/cDv+PnXwLj+nwV8/WP4TP/2uFj+Bzl0/6MqHP99CRT88xTQ/iihYPx2eMj8t3R4/
      JeaBP4fDCT95BEY/7pdcP+PkgD/iLWw/LL1aP05y9z58e1o/lJ63P+Yzmz9wb3E/IKFJP8jsTD/E
      DFI/rXslP4VldD/WWQw/Ut4uPxkwZD945T4/QLkRP93fXT/Wxxs/q1RlP7bDND+4Uzw/esgmPyrE
      qD/Wrow/PkEuP2O+Xj+cEV8/KrklPzopgz9sdBI/mlYzP7DhQD+q0ho/Oq4tP3y/VD9tQEg/UHI2
      P2VtHz9Ofkw/NMobP1LsBT8uEhw/xsH5PihQEj++UIo/H71SPxMAXj/YEiE/4A0xPwWaej9gHEU/
      7P+DPxuOiz9y/U4/qmaEPyc4Vz/UrCs/QuyePszVbj+XQBw/gFcFPy75UD/gSRE/AjaEP6wvMD/E
      2iw/jAKiP7LCEj+upAo/gs4iPxryDz+/Ti0/PiMuP68a0z+Emk0/VDQiP05uTz/iquA+7UQLPwcN
      aj97KIc/lUksP7gBqz+SwFo/lOUFP9yLSD5XjAY/H2mEP1Rtoz/dwmw/Fpp/P1SxpD6q3rs/MG4U
      P6l1AT90Reo+eh9vP6bCvj5b2m8/BpQpP4bRsT4Cei8/kVVJP+5zrz4eQ8g/nFb4PjmVdT8k6SU/
      ToTsPhIzWT8WpZc+U9dUP+S47D7Zox4/ZKoOP90Yaj9svkQ/BTGCPxm8cT9mIDk/esIdP2qHuz81
      2Yg/aW5zP3SbND+LtIg/OvJnP7RBwj5ZXGA/KEUfP0oCFD/rino/kLLsPrH7Wz/gWDM/ShBpPzCJ
      KT9wV4c/oGNeP8sXgT9QTpM/6yh4PwuRiz9dLS8/KVqIP+Kidj+6EXo/ijVAPxXHcz98O80/dn+b
      P8hjDz/C5yc/OoM8P0PESD8oWDA/ouFNP0GnBD+dnEc/ARsJP6A5KT+fvmc/ltpvP1+Idz8kCoc/
      0YRcP3z0LD8hzpg/9QBjPwfYYj9KTZs/5wEVP9QMYj8iVT8/MniKP/hIOD/OjEs/tsPgPkHITj/q
      ipo/FnQdPyRNSD/yjDw/QJ9XP5ro0j6i6X0/Yk6mP1L1OT/VPFg/OvEfP1OGYj9Ywh8/cqypP0W2
      XT/CSJA/ilWtPws+hD9Gsno/aK8uP36WaT8poR8/Kzh5P4aehz+xX4o//ASWP5eelT98e0Y/GZuF
      P8KYHz+SISs/It8XPxP5iz/UOTM/Qi2bP1hxlT+ygFY/WIyfP3ZQFT+WeF8/iAJBPzKdRT/eKHY/
      0LwwP1O3KT8jJY0/uFFpP4ZkUz8Shl8/87aJP9RXyD/6Xhw/8BzUP9FFwT97lW4/w8RiP2b+jT/u
      8UU/dCpVP8Abez+ACjc/zcswP70+ZT9qHhs/mOtNPhJVBj8AtYI/dA9YP4i3SD/yTkc/PGuqPjut
      DT+uvP8+KCNFP5zxED+RyxM//MQVPlKIBT8A/d+94OajPTTTIj9kRiA+VpKMPmK5dz9gKCK92H2o
      vhDbDz3aNdc+1mw5P7yYaT7E+B0/vibAPkxAmT6A1tE73ubfPqaMlD50moE+lAOYP1Bhbz1CXM4+
      HuoLPyIKsz72tnU/FOzBPlOdoD+RtZw/mJBTPzgwST8gaqU/LNKkPkG8wT8AygFAm/PXPx96nD+s
      7bo+RXuiP5idwD8qJWM/9lyDP4E8ZD9C1O8/sTmtPxJAtD9RTuo/LlWMPxpKoz9OpiU/acONP2MM
      hT96VKA/n26YP/sNEz/psJg//hCBP2NkM74T3mG+z6a/PXs1xT6Gmk+9UP28PNXIBD4YIiy+ua8B
      vus/RL4F1gS+BvSsvZdd+z2b9by9LJdtPFa1O74OwVO+yUW4vDxOkjzEaL69Emxfu11wkDvklYS+
      yjM/PSRHJj0//7E9ylwTvrRqebwd2Tm+Ck1TvE1sW72sCmu9o1bovQSajT6OOs+9Nh5NvR5P+zwU
      uMY7rejCPpMoljuF5TG+3QFUPjmrmL3sMPq9BHsmvm6tSr4Fgay98RtMvr73rjpCbIG9wpgPvaED
      JT183lU+819/vjjIDT5fg6e6YYTkPStQnj1S3Tu+VsNLvdQF9rzfVxa+y/pTvmWmE77gY9I9SJyr
      vRwXdbxfase9yJIXPlmVFz4Dvb+9259fvgtJhz1bAM+91xqjPW8mJD9f1JU7K/51Pqvk1zuAXmw9
      vLwwvjTNPL6m3fg8XrobvQiY9739lKi+EU7iPUV33D1U1uK9TitkvqwZKD06wtK8ne0AvhTosTwg
      yaC91yx0vUEXCL4r1X2+awYTvlNvhb0JQUS98J2FPgGpPz4xQi8+OuKOvsp2mL0uJ+e9JuNPPgoG
      nTwlIEC9hmtIvhdytb0FDSG+dRDLPb8Bqr6UDDY+YoubPZAXjb59qBa+STG9PBZKWz7i7AO9wydX
      Pi+12T42Yx++PPHsvUVsxL25zZw+HRsuvowSF74Rv1y+SQLKPPmwub3gZIS9hJ2PvmnUKL6wLMU8
      3rCmvlthh764uQi+nGWUvKM23T3Dfg++2jWPvQjWab7NRIA7vYOkPWBEZL1XqTS+Ab6Lvpw9tL2w
      8zi+R69evsBT1L0LUu+8wk2uvV4yz72ktp29m/F+uzKV3rxaRjm+ZDTVvb0vQb5RMQ++AJ0HvvDc
      NLxaJl291y4avrjzxjzdBh2+GkMqvkLyKL46oE6+lItLPb1eSz3J7Q6+bmf2vXY5FT2nTsq9CASM
      vvUdQ74csYq94TIdvi+Vhr7QOaI9cJ9JveVnbD1h1Q69IrjHvG0Cgj3Y0vW9L1WjvRjs0b4SYR2+
      4bw5vnfaWD3H7l2+b3i+PY2nM74wlJW+Em9kvfC1370bI5a7gQsVvnhpY76mloy+JqoGvq39x7xc
      Mja+qbkqPVXyYr2BAhi+yFCEvYLSNL7vBLq7kypCvs6XH76CKU++V1C7veI9Ur2qwSi96p8GvfxO
      Ar4Kj9W9RjjqPBdUkr7UEA2+RxfbvQiHHb5Mu+w6aSuCvjFEPL7zUfO9xzyBvmcLq71F/RA9cErY
      PPtYGzujOmW+wHlvvssG4b1ZeWC+PRsCvhI1470ZBde9bcHbvaVfx71opyi+Z6NPvrf+Mj5EDNK9
      Bm/0OwHOAr3OWx++b+cgvJFadz3uTCC+bEqZvWc0WL3QWwM+GHeuvViwIL4CnFg9ZTMRvc2d8z0e
      5Fe+Bsksvl/gTL0ZxdG9IApKveRxsbvI2PO8Y7BjvjYOmrw18v29oTlrvtgYIr0/lba8ObvsO5u4
      oDtQvAq+hF0Pvljt0jxD9SG+owySPTrYLz1aIP+9LKJ7vhX2AzxQCjg7fIsRvYGXWb6wAzO9K+WM
      vTaEf75KwRO9pHKUvGSvb768DbC9gEeLvhvwnL32Tge+jI9Tvj92Gb7ievS9P+4kvTTwS775nF++
      lGwevf4R9b0OmYO9mw5GvVFFNb5DZwG+QHYPPc08ML6n1EM8TG2BPRvCpr0iyOi9s7uOvtExHb4u
      BYq+3uS7uvWSGr5tbT69J/vpu29LYL5hylM93e0+vYKdizuIhXm99W7xvcxqzLxNJsy9gkeOvcIQ
      T7539zi9XV1RPbT2OL7EuZG9u46Dvda2zb2R0AC++4T3vZZEiz11lJ693Gy8vWs0Zr5ifZ08ZJkI
      PTtTh70vodM97qwjvdcBvL1MF2++x/q/vRa8Ab1jVS2+JKlSO+uDi74HUSi+zT8WvmfTITykobY9
      MflgPWLoIb70YRq+lrYiveBIob6QCg6+fSqfvS6JSb2M1Ym9NuKTvrhw+70B4mu+KkNRvB/qi7wy
      /Y684JFmu4IqcLwoq+49Xb1iPFvHrL2ydpC9ARCfPQOLRz1xpp89u5Edvvf2gT7Yq5U+yyOpPpJD
      Hr02ECQ9qkoovtKN7LzHMNc9H5O4vqv5fzuLoSs+QHhDvPfLfz2SlJG+De4iPuqNQr5arJK9REFR
      vm5Vc74Ab2W+IODuvV+POz64ylW+52vkvHYWG76651Y9XPuCvfP+Gj5s8zs+CBJ5vhUb2j3WjjK9
      eZSavRX24z0nI1g9SPI0vqkBXj6+gMy8tXO8PeJd8T1LjhC+xMk+Pi4Fmj2ff0m+KiMGPkhPyT32
      rwY+9zWJvvVIaD6O+3i8sAKMPrI9GbyDnNe9n7EDPrO6Hr5iwHk9tNGVvqhVzr3h4V6+7IY+vrhL
      iz3QArA777RGvY6PDT/9Zfg8U+qRvi2olL5TXcG+wMBbPaxwYD7ARF++lATLvYysh73bVNm9nlUu
      v33d0r1Oeuu9Oj5fvYBD9L4P6X49G52dvq0+yr6AE6a9wFmFvtdSHjy3fTO9mccZvs7/zL4OB6E9
      6Zh2vlGnB758+nm+i3APvtNvpL5D1NK+d/xovZ06a75A9gm/r6/2vdwd2D3bm9O94W/UPREMJr2r
      svm9PETTvVDZj72T552+0oN8PQIX772s7Ii+tqBMvpAFkb0ydEa+6cubvuX0gb7jVqm+w+TivXQS
      0r3fvga+kGEXvvkRkr76NS69yuqqvZTnDT4Af0M+WUSwPX1qRb4OdTI+2nuYPdP9mr10t8e9aKgU
      PpCzC76Tl90+/9/dPTGcPb234u4+H62KvrRa9T25DKq9KbIEPkIhOT6Aagk/O+9vvU32uD2qTo0+
      2MCZPkk/CL1MBrw8OCybPRsazD2FDIa9KCOOPSGC6z71a5e+hfqAPVMfLT5/OxO+u7/fvdgOpL4I
      6Rq8CkkDvn3ogr7qysk+LJvYvjmyqjw0zcs9yPTHvbzM3z5vX5c+GEo3PlcY4LvVD168TpViPl5C
      8z2bEbg+JF2+vn4DLT6Fy1u+BXenPsEDTr78HQU/2QxivrczCb4Rnt+8O2J0PsYB9T1QDfg9I+do
      vtYKFL6qTGI9n52FPrNi7L3aWtW9L4ifut5a7b413vW+rBX/veQh1b0mhiC+cUWAvDUeAz6p0pC+
      KapuvkrYED/s3xk9LeX1vlJyeb7C47G9PLYkvQ/QGD/X408+Vz8fvkI3Hz8uPcE6HTMMve9bj77Y
      PSu/iI8Xv3xSBL98x0M9OFayPY2mej0vhI+/Ti6wPkHQmb6KQGQ+YZUWvqJpxr67oze+dnW1vTFi
      I76mSMu9ruwxPDaq7T6pGQE+agyNv4lamL69uvY9hWZRvu0dij7QrX2+guAcv1sV2r7Km96+BlZn
      vxsr3b4gpza9ykyHPCtL5r5ivYM+KISoPYjdGTwohKg9hjXTPRqBfD2M3Rk8GoF8PYPwtD3WY+M+
      GamoPn36WT4=
